package hub

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/coder/websocket"

	"puyo64/internal/online"
	"puyo64/internal/online/socket"
)

// Handler serves the rooms, the board and the web game. Every URL that it gives is relative, so a
// proxy can put it under any path.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	mux.HandleFunc("GET /r/{code...}", s.serveRoom)
	mux.HandleFunc("GET /pair", func(w http.ResponseWriter, r *http.Request) { s.serveSocket(w, r, "") })
	if s.Scores != nil {
		mux.HandleFunc("GET /api/daily/{date}", s.daily(s.serveBoard))
		mux.HandleFunc("POST /api/daily/{date}", s.daily(s.serveSubmission))
		mux.HandleFunc("GET /api/daily/{date}/{entry}", s.daily(s.serveReplay))
	}
	if s.Site != nil {
		mux.Handle("GET /", s.Site)
	}
	return s.warnOfProxy(mux)
}

// warnOfProxy says once in the log that visitors come through a proxy which the server was not told of.
func (s *Server) warnOfProxy(next http.Handler) http.Handler {
	var once sync.Once
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !s.BehindProxy && r.Header.Get("X-Forwarded-For") != "" {
			once.Do(func() {
				s.Log.Warn("a request has X-Forwarded-For: if a proxy is in front, start with --behind-proxy")
			})
		}
		next.ServeHTTP(w, r)
	})
}

// leadingWord is a room's code without the slash, the full stop or the words that a chat has taken into its link.
var leadingWord = regexp.MustCompile(`^[A-Za-z0-9]*`)

// serveRoom gives a game its WebSocket, and sends a browser to the page that will ask for one.
func (s *Server) serveRoom(w http.ResponseWriter, r *http.Request) {
	path := r.PathValue("code")
	code, err := online.ParseCode(leadingWord.FindString(path))
	switch {
	case err != nil:
		http.Error(w, err.Error(), http.StatusNotFound)
	case asksForSocket(r):
		s.serveSocket(w, r, code)
	default:
		w.Header().Set("Location", strings.Repeat("../", 1+strings.Count(path, "/"))+"?join="+code) // http.Redirect would make it absolute
		w.WriteHeader(http.StatusFound)
	}
}

// asksForSocket also knows a request for a WebSocket from which a proxy has dropped the Upgrade header.
func asksForSocket(r *http.Request) bool {
	return r.Header.Get("Upgrade") != "" || r.Header.Get("Sec-WebSocket-Key") != ""
}

// serveSocket accepts even a connection that it will refuse, because a browser shows a page no HTTP status.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request, code string) {
	// A proxy may leave the port out of the Host header, so any port of the same host is our own page.
	host := (&url.URL{Host: r.Host}).Hostname()
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: []string{host, host + ":*"}})
	if err != nil {
		s.logFailedSocket(r, err)
		return
	}
	link := socket.NewLink()
	receiver := s.connect(link, s.addressOf(r), code)
	go link.Run(conn, maxHelloBytes, receiver) // returning frees all that net/http keeps for the request
}

// logFailedSocket names the headers that a proxy must pass on, since one that does not is the usual cause.
func (s *Server) logFailedSocket(r *http.Request, err error) {
	if !asksForSocket(r) {
		s.Log.Info("no WebSocket", "address", s.addressOf(r), "error", err)
		return
	}
	s.Log.Warn("no WebSocket: a proxy must speak HTTP/1.1, and pass on the Upgrade, Connection and Host headers",
		"address", s.addressOf(r), "error", err)
}

func (s *Server) addressOf(r *http.Request) string {
	forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	if s.BehindProxy && forwarded != "" {
		return limitedAs(forwarded[strings.LastIndex(forwarded, ",")+1:]) // the proxy's own word comes last
	}
	return limitedAs(r.RemoteAddr)
}

// limitedAs returns what the limits of one address count by: the host, or an IPv6 host's whole network.
func limitedAs(address string) string {
	address = strings.TrimSpace(address)
	host, _, err := net.SplitHostPort(address)
	if err == nil {
		address = host
	}
	ip, err := netip.ParseAddr(address)
	if err == nil && ip.Is6() && !ip.Is4In6() {
		return netip.PrefixFrom(ip, 64).Masked().String()
	}
	return address
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // a visitor who has gone needs no answer
}

func writeRefusal(w http.ResponseWriter, status int, refusal *online.Refusal) {
	writeJSON(w, status, online.Message{Refusal: refusal})
}
