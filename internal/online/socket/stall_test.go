//go:build !js

package socket

import (
	"bufio"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
)

// pipeResponse hands a WebSocket one end of a pipe.
type pipeResponse struct {
	*httptest.ResponseRecorder
	end net.Conn
}

func (p pipeResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return p.end, bufio.NewReadWriter(bufio.NewReader(p.end), bufio.NewWriter(p.end)), nil
}

// unreadSocket returns a WebSocket whose peer never reads.
func unreadSocket(t *testing.T) *websocket.Conn {
	t.Helper()
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	request.Header.Set("Connection", "Upgrade")
	request.Header.Set("Upgrade", "websocket")
	request.Header.Set("Sec-WebSocket-Version", "13")
	request.Header.Set("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==")
	end, _ := net.Pipe()
	conn, err := websocket.Accept(pipeResponse{httptest.NewRecorder(), end}, request, nil)
	if err != nil {
		t.Fatal(err)
	}
	return conn
}

func TestAReaderThatTakesNothingIsDroppedAtTheTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link, ended := NewLink(), make(ending)
		go link.Run(unreadSocket(t), 100, ended)
		time.Sleep(2 * writeTimeout) // with nothing to write, no time counts
		sentAt := time.Now()
		link.Send([]byte("news"))
		<-ended
		waited := time.Since(sentAt)
		if waited != writeTimeout {
			t.Errorf("the link ended after %v", waited)
		}
	})
}
