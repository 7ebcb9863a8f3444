package sshd

import (
	"context"
	"io"
	"time"

	"golang.org/x/time/rate"
)

// line is a session's bytes. It slows a flood of input, and notes that its player is still there.
type line struct {
	io.ReadWriter

	ctx     context.Context
	limiter *rate.Limiter
	idle    *time.Timer
	timeout time.Duration
}

func newLine(ctx context.Context, v *visit) *line {
	limits := v.server.limits
	return &line{
		ReadWriter: v.channel,
		ctx:        ctx,
		limiter:    rate.NewLimiter(rate.Limit(limits.inputPerSecond), limits.inputBurst),
		idle:       v.idle,
		timeout:    limits.idle,
	}
}

func (l *line) Read(data []byte) (int, error) {
	n, err := l.ReadWriter.Read(data)
	if err != nil {
		return n, err
	}
	l.idle.Reset(l.timeout)
	return n, l.limiter.WaitN(l.ctx, n)
}
