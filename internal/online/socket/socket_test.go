//go:build !js

package socket

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
)

// ending is a receiver that only notes the end of its link.
type ending chan struct{}

func (ending) Receive([]byte) {}

func (e ending) Closed() { close(e) }

func TestAReaderThatFallsTooFarBehindIsDropped(t *testing.T) {
	link, ended := NewLink(), make(ending)
	for range 2 * QueueLength {
		link.Send([]byte("news")) // nobody reads yet, and the sender must not wait
	}
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err == nil {
			link.Run(conn, 100, ended)
		}
	}))
	defer host.Close()
	conn, _, err := websocket.Dial(t.Context(), host.URL, nil)
	if err != nil {
		t.Fatal(err)
	}
	received := -1
	for ; err == nil; received++ {
		_, _, err = conn.Read(t.Context())
	}
	<-ended
	if received != QueueLength || websocket.CloseStatus(err) != websocket.StatusNormalClosure {
		t.Errorf("%d messages came, and then: %v", received, err)
	}
}
