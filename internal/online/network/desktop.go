//go:build !js

package network

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"puyo64/internal/online"
	"puyo64/internal/online/socket"
)

const dialTimeout = 10 * time.Second

// Bookmark does nothing, for only a page has an address to keep a room's code in.
func Bookmark(string, bool) {}

// open counts the connections that have not ended.
var open atomic.Int64

// Wait gives closed links some time to send their last messages, before the program exits.
func Wait(limit time.Duration) {
	deadline := time.Now().Add(limit)
	for open.Load() > 0 && time.Now().Before(deadline) {
		time.Sleep(5 * time.Millisecond)
	}
}

// Dial begins to open a WebSocket.
func (Real) Dial(url string, receiver online.Receiver) online.Link {
	link := socket.NewLink()
	open.Add(1)
	go func() {
		defer open.Add(-1)
		ctx, cancel := context.WithTimeout(context.Background(), dialTimeout)
		conn, _, err := websocket.Dial(ctx, url, nil)
		cancel()
		if err != nil {
			receiver.Closed()
			return
		}
		link.Run(conn, online.MaxAnswerBytes, receiver)
	}()
	return link
}

// Fetch makes a GET request, or a POST if there is a body.
func (Real) Fetch(ctx context.Context, url string, body []byte) (int, []byte, error) {
	method := http.MethodGet
	if body != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, online.MaxAnswerBytes))
	return response.StatusCode, answer, err
}
