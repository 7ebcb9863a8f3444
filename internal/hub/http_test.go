package hub

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"puyo64/internal/online"
	"puyo64/internal/online/socket"
)

func serveHTTP(t *testing.T, change ...func(*Config)) (*rig, string) {
	r := newRig(t, change...)
	web := httptest.NewUnstartedServer(r.Handler())
	web.Listener = r.Limit(web.Listener)
	web.Start()
	t.Cleanup(web.Close)
	return r, web.URL
}

func dialSocket(t *testing.T, url string, header http.Header) (*websocket.Conn, error) {
	conn, _, err := websocket.Dial(t.Context(), url+"/r/ABCD", &websocket.DialOptions{HTTPHeader: header})
	if err == nil {
		t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return conn, err
}

// answerTo returns the server's first message to a new connection that sends some data.
func answerTo(t *testing.T, url string, header http.Header, data []byte) (online.Message, error) {
	conn, err := dialSocket(t, url, header)
	if err != nil {
		return online.Message{}, err
	}
	_ = conn.Write(t.Context(), websocket.MessageText, data) // the server may have closed already
	_, answer, err := conn.Read(t.Context())
	if err != nil {
		return online.Message{}, err
	}
	return online.Decode(answer)
}

func TestARoomsLinkLeadsABrowserToThePageUnderAnyPrefix(t *testing.T) {
	for path, up := range map[string]string{"/r/abcd": "../", "/r/abcd).": "../", "/r/abcd/": "../../"} {
		answer := httptest.NewRecorder()
		newRig(t).Handler().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		if answer.Code != http.StatusFound || answer.Header().Get("Location") != up+"?join=ABCD" {
			t.Errorf("%s: got %d to %q", path, answer.Code, answer.Header().Get("Location"))
		}
	}
}

func TestOnlyOurOwnPageMayOpenASocket(t *testing.T) {
	_, url := serveHTTP(t)
	for origin, allowed := range map[string]bool{url: true, "https://127.0.0.1": true, "http://other.test": false} {
		_, err := dialSocket(t, url, http.Header{"Origin": {origin}})
		if (err == nil) != allowed {
			t.Errorf("from %s: %v", origin, err)
		}
	}
}

func TestAnOversizedHelloEndsItsConnection(t *testing.T) {
	_, url := serveHTTP(t)
	m, err := answerTo(t, url, nil, []byte(strings.Repeat(" ", maxHelloBytes+1)))
	if err == nil {
		t.Errorf("it was read, and answered with %s", m.Encode())
	}
}

func TestAForwardedAddressCountsOnlyBehindAProxy(t *testing.T) {
	for _, behindProxy := range []bool{false, true} {
		r, url := serveHTTP(t, func(c *Config) {
			c.Limits.PerAddress = 1
			c.BehindProxy = behindProxy
		})
		hello := online.Message{Hello: r.hello("Ann")}.Encode()
		var last online.Message
		for _, address := range []string{"192.0.2.9, 192.0.2.1", "192.0.2.9, 192.0.2.2"} {
			var err error
			last, err = answerTo(t, url, http.Header{"X-Forwarded-For": {address}}, hello)
			if err != nil {
				t.Fatal(err)
			}
		}
		if (last.Room != nil) != behindProxy {
			t.Errorf("behind a proxy: %v, the second got %s", behindProxy, last.Encode())
		}
	}
}

func TestBareSocketsAreLimitedToo(t *testing.T) {
	_, url := serveHTTP(t, func(c *Config) { c.Limits.PerAddress = 1 })
	expectSocketLimit(t, url)
}

// expectSocketLimit opens one socket more than a single connection is allowed, and expects it to be closed.
func expectSocketLimit(t *testing.T, url string) {
	var last net.Conn
	for range socketsPerConnection + 1 {
		conn, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		last = conn
	}
	_, err := last.Read(make([]byte, 1))
	if !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
}

func TestASpectatorWhoNeverReadsDelaysNobody(t *testing.T) {
	r := newRig(t, stillDuel)
	ann, bo := r.begin("ABCD")
	stuck := r.connect(socket.NewLink(), "home", "ABCD") // nothing ever takes from its queue
	stuck.Receive(online.Message{Hello: r.hello("Cy")}.Encode())
	for range socket.QueueLength {
		r.pass(advanceEvery)
		stuck.Receive(online.Message{Ping: &online.Ping{}}.Encode())
		ann.playTo(ann.tick + 15)
		bo.playTo(bo.tick + 15)
	}
	if ann.heard != bo.tick || ann.end != nil {
		t.Errorf("Ann has heard of tick %d of %d", ann.heard, bo.tick)
	}
}
