package server

import (
	"context"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"puyo64/internal/online"
	"puyo64/internal/online/network"
)

// probeTimeout is how long a player's login waits to learn whether the public address can be reached.
const probeTimeout = 2 * time.Second

// proxy is the server's public address. SSH players reach rooms through it as everyone else does, because it may
// spread the rooms over several servers.
type proxy struct {
	url      string // with no slash at its end; empty if there is none
	log      *slog.Logger
	answered atomic.Bool
}

// networkOr returns the way through the proxy or, if that has never answered, the server's own rooms.
// Some networks do not let a machine reach its own public address.
func (p *proxy) networkOr(own online.Network) online.Network {
	if p.url == "" || !p.hasAnswered() {
		return own
	}
	return throughProxy{url: p.url, own: own}
}

func (p *proxy) hasAnswered() bool {
	if p.answered.Load() {
		return true
	}
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	status, _, err := network.Real{}.Fetch(ctx, p.url+"/healthz", nil)
	if err != nil || status != http.StatusOK {
		p.log.Warn("--ssh-links does not answer here, so this player has only this server's rooms",
			"status", status, "error", err)
		return false
	}
	p.answered.Store(true)
	return true
}

// throughProxy uses the real network for the proxy's URLs alone, so that no player can aim the server at another host.
type throughProxy struct {
	url string
	own online.Network
}

func (t throughProxy) networkFor(url string) online.Network {
	if strings.HasPrefix(url, t.url+"/") {
		return network.Real{}
	}
	return t.own
}

func (t throughProxy) Dial(url string, receiver online.Receiver) online.Link {
	return t.networkFor(url).Dial(url, receiver)
}

func (t throughProxy) Fetch(ctx context.Context, url string, body []byte) (int, []byte, error) {
	return t.networkFor(url).Fetch(ctx, url, body)
}
