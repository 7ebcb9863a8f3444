//go:build !js

package dial

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"puyo64/internal/online"
	"puyo64/internal/online/socket"
)

const dialTimeout = 10 * time.Second

// Home returns the server that the program came from, which only a page has.
func Home() string { return "" }

// Dial begins to open a WebSocket.
func (Network) Dial(url string, receiver online.Receiver) online.Link {
	link := socket.NewLink()
	go func() {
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
func (Network) Fetch(ctx context.Context, url string, body []byte) (int, []byte, error) {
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
