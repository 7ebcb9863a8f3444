//go:build js

package network

import (
	"context"
	"errors"
	"strings"
	"syscall/js"
	"time"

	"puyo64/internal/online"
)

// Bookmark puts the player's place in the page's address, so that a reload comes back to it: a room's
// code, if there is one, and whether any rival will do. With neither, it takes the place out.
func Bookmark(code string, anyone bool) {
	address := js.Global().Get("URL").New(js.Global().Get("location").Get("href"))
	query := address.Get("searchParams")
	for _, name := range []string{"join", "anyone", "mode", "level", "option", "with", "seed"} { // each says where to begin
		query.Call("delete", name)
	}
	if code != "" {
		query.Call("set", "join", code)
	}
	if anyone {
		query.Call("set", "anyone", "true")
	}
	history := js.Global().Get("history")
	history.Call("replaceState", history.Get("state"), "", address)
}

// Wait does nothing, for the browser sends a closed socket's last messages by itself.
func Wait(time.Duration) {}

// The values of a WebSocket's readyState.
const (
	connecting = 0
	open       = 1
)

// link needs no lock, because a page runs one goroutine at a time and these methods never block.
type link struct {
	socket js.Value
	early  []string // sent before the socket was open
}

// Dial begins to open a WebSocket.
func (Real) Dial(url string, receiver online.Receiver) online.Link {
	l := &link{}
	err := catch(func() { l.socket = js.Global().Get("WebSocket").New("ws" + strings.TrimPrefix(url, "http")) })
	if err != nil { // as for a plain server, from a secure page
		receiver.Closed()
		return l
	}
	var handlers []js.Func
	on := func(event string, handle func(js.Value)) {
		handler := js.FuncOf(func(_ js.Value, args []js.Value) any {
			handle(args[0])
			return nil
		})
		handlers = append(handlers, handler)
		l.socket.Call("addEventListener", event, handler)
	}
	on("open", func(js.Value) {
		for _, text := range l.early {
			l.socket.Call("send", text)
		}
	})
	on("message", func(event js.Value) { receiver.Receive([]byte(event.Get("data").String())) })
	on("close", func(js.Value) {
		for _, handler := range handlers {
			handler.Release()
		}
		receiver.Closed()
	})
	return l
}

func (l *link) Send(data []byte) {
	if l.socket.IsUndefined() {
		return
	}
	switch l.socket.Get("readyState").Int() {
	case connecting:
		l.early = append(l.early, string(data))
	case open:
		l.socket.Call("send", string(data))
	}
}

func (l *link) Close() {
	if !l.socket.IsUndefined() {
		l.socket.Call("close")
	}
}

// Fetch makes a GET request, or a POST if there is a body.
func (Real) Fetch(ctx context.Context, url string, body []byte) (int, []byte, error) {
	controller := js.Global().Get("AbortController").New()
	stop := context.AfterFunc(ctx, func() { controller.Call("abort") })
	defer stop()
	options := map[string]any{"signal": controller.Get("signal")}
	if body != nil {
		options["method"] = "POST"
		options["body"] = string(body)
	}
	response, err := await(js.Global().Call("fetch", url, options))
	if err != nil {
		return 0, nil, err
	}
	text, err := await(response.Call("text"))
	return response.Get("status").Int(), []byte(text.String()), err
}

func await(promise js.Value) (js.Value, error) {
	var value js.Value
	done := make(chan error, 1)
	fulfilled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		done <- nil
		return nil
	})
	defer fulfilled.Release()
	rejected := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- js.Error{Value: args[0]}
		return nil
	})
	defer rejected.Release()
	promise.Call("then", fulfilled, rejected)
	err := <-done
	return value, err
}

// catch turns a JavaScript exception into an error.
func catch(call func()) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the browser refused")
		}
	}()
	call()
	return nil
}
