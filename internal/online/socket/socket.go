//go:build !js

// Package socket makes an [online.Link] of a WebSocket, for servers and desktop clients alike.
package socket

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"puyo64/internal/online"
)

const (
	// QueueLength is how many messages may wait for a slow reader before its link closes.
	QueueLength  = 512
	writeTimeout = 10 * time.Second
)

// Link queues messages for a WebSocket, so that no sender ever waits for the network.
type Link struct {
	mutex   sync.Mutex
	changed sync.Cond
	queue   [][]byte // not a channel, which would take the room for a full queue from the start
	closed  bool
}

// NewLink returns a link that keeps its messages until [Link.Run].
func NewLink() *Link {
	l := &Link{}
	l.changed.L = &l.mutex
	return l
}

// Send queues a message, or closes the link if the queue is full.
func (l *Link) Send(data []byte) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.queue) == QueueLength {
		l.closed = true
	}
	if !l.closed {
		l.queue = append(l.queue, data)
	}
	l.changed.Signal()
}

// Close ends the connection after the messages that are queued.
func (l *Link) Close() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.closed = true
	l.changed.Signal()
}

// next waits for a message. It returns false once the link is closed and its queue is empty.
func (l *Link) next() (data []byte, ok bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for len(l.queue) == 0 && !l.closed {
		l.changed.Wait()
	}
	if len(l.queue) == 0 {
		return nil, false
	}
	data = l.queue[0]
	l.queue = slices.Delete(l.queue, 0, 1)
	return data, true
}

// Run carries messages both ways until the connection ends, and then tells the receiver.
func (l *Link) Run(conn *websocket.Conn, maxBytes int64, receiver online.Receiver) {
	defer receiver.Closed()
	defer func() { _ = conn.CloseNow() }() // it may be closed already
	defer l.Close()
	conn.SetReadLimit(maxBytes)
	go l.write(conn)
	for {
		_, data, err := conn.Read(context.Background())
		if err != nil {
			return
		}
		receiver.Receive(data)
	}
}

func (l *Link) write(conn *websocket.Conn) {
	defer conn.Close(websocket.StatusNormalClosure, "")
	// One timer for the life of the link costs less than a context for each message.
	stalled := time.AfterFunc(writeTimeout, func() { _ = conn.CloseNow() })
	stalled.Stop()
	for {
		data, ok := l.next()
		if !ok {
			return
		}
		stalled.Reset(writeTimeout)
		err := conn.Write(context.Background(), websocket.MessageText, data)
		stalled.Stop()
		if err != nil {
			return
		}
	}
}
