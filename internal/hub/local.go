package hub

import (
	"bytes"
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"

	"puyo64/internal/online"
)

// Local returns a network inside this process, for a visitor from an address. It reaches this server
// whatever host a URL names, and nothing else.
func (s *Server) Local(address string) online.Network { return local{server: s, address: address} }

type local struct {
	server  *Server
	address string
}

// localLink hands messages straight to a receiver.
type localLink struct {
	mutex    sync.Mutex
	receiver online.Receiver // nil once it is closed
}

func (l *localLink) Send(data []byte) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.receiver != nil {
		l.receiver.Receive(data)
	}
}

func (l *localLink) Close() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.receiver != nil {
		l.receiver.Closed()
	}
	l.receiver = nil
}

func (l local) Dial(url string, receiver online.Receiver) online.Link {
	address, _ := online.ParseAddress(url) // with no code in it, the visitor is paired
	toClient := &localLink{receiver: receiver}
	return &localLink{receiver: l.server.connect(toClient, limitedAs(l.address), address.Code)}
}

func (l local) Fetch(ctx context.Context, url string, body []byte) (int, []byte, error) {
	method := http.MethodGet
	if body != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	_, path, _ := strings.Cut(request.URL.Path, "/api/")
	request.URL.Path = "/api/" + path // the URL may be that of a proxy, with its prefix
	request.RemoteAddr = l.address
	answer := httptest.NewRecorder()
	l.server.Handler().ServeHTTP(answer, request)
	return answer.Code, answer.Body.Bytes(), nil
}
