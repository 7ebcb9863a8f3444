package loadtest

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"puyo64/internal/online"
	"puyo64/internal/online/network"
)

// stopwatch is the network of one room's two bots. It times each press from the moment that one
// sends it until the other's connection has read it.
type stopwatch struct {
	network.Real

	mutex  sync.Mutex
	sentAt map[string]time.Time
	delays []time.Duration
}

// pressKey identifies a message with a press in it, by the part that the server passes on unchanged.
func pressKey(data []byte) (key string, ok bool) {
	head, _, ok := bytes.Cut(data, []byte(`"presses"`))
	return string(head), ok
}

func (s *stopwatch) Dial(url string, receiver online.Receiver) online.Link {
	return timedLink{Link: s.Real.Dial(url, timedReceiver{Receiver: receiver, watch: s}), watch: s}
}

func (s *stopwatch) taken() []time.Duration {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.delays)
}

type timedLink struct {
	online.Link
	watch *stopwatch
}

func (l timedLink) Send(data []byte) {
	key, ok := pressKey(data)
	if ok {
		l.watch.mutex.Lock()
		l.watch.sentAt[key] = time.Now()
		l.watch.mutex.Unlock()
	}
	l.Link.Send(data)
}

type timedReceiver struct {
	online.Receiver
	watch *stopwatch
}

func (r timedReceiver) Receive(data []byte) {
	key, _ := pressKey(data)
	r.watch.mutex.Lock()
	sentAt, ok := r.watch.sentAt[key]
	if ok {
		r.watch.delays = append(r.watch.delays, time.Since(sentAt))
		delete(r.watch.sentAt, key)
	}
	r.watch.mutex.Unlock()
	r.Receiver.Receive(data)
}
