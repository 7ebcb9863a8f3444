package store

import (
	"slices"
	"sync"
)

// writer runs jobs in order on a goroutine that lives only while there are any.
type writer struct {
	mu      sync.Mutex
	queue   []job
	running bool
	done    sync.WaitGroup
}

type job struct {
	key string // a job replaces the last one waiting if both have the same key, unless that is empty
	run func()
}

func (w *writer) add(j job) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if last := len(w.queue) - 1; last >= 0 && j.key != "" && w.queue[last].key == j.key {
		w.queue = w.queue[:last]
	}
	w.queue = append(w.queue, j)
	if !w.running {
		w.running = true
		w.done.Go(w.drain)
	}
}

func (w *writer) drain() {
	for j, ok := w.next(); ok; j, ok = w.next() {
		j.run()
	}
}

func (w *writer) next() (j job, ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.running = len(w.queue) > 0; w.running {
		j = w.queue[0]
		w.queue = slices.Delete(w.queue, 0, 1)
	}
	return j, w.running
}

// notices are messages for the player, each given once.
type notices struct {
	mu    sync.Mutex
	all   []string
	given int
}

func (n *notices) add(text string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if !slices.Contains(n.all, text) {
		n.all = append(n.all, text)
	}
}

func (n *notices) next() (string, bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.given == len(n.all) {
		return "", false
	}
	n.given++
	return n.all[n.given-1], true
}
