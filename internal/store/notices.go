package store

import (
	"slices"
	"sync"

	"puyo64/lang"
)

// notices are messages for the player, each given once. Any goroutine may add one.
type notices struct {
	mu    sync.Mutex
	all   []lang.Phrase
	given int
	wake  func()
}

func (n *notices) add(notice lang.Phrase) {
	n.mu.Lock()
	known := slices.ContainsFunc(n.all, func(old lang.Phrase) bool { return old.String() == notice.String() })
	if !known {
		n.all = append(n.all, notice)
	}
	wake := n.wake
	n.mu.Unlock()
	if !known && wake != nil {
		wake()
	}
}

func (n *notices) next() (lang.Phrase, bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.given == len(n.all) {
		return lang.Phrase{}, false
	}
	n.given++
	return n.all[n.given-1], true
}

func (n *notices) waiting() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.given < len(n.all)
}

func (n *notices) setWake(wake func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.wake = wake
}

func cannotSave(cause error) lang.Phrase {
	return lang.Phrasef("Progress cannot be saved: %v", cause)
}

func unreadable(name string, cause error) lang.Phrase {
	return lang.Phrasef("%s cannot be read, and is left as it is: %v", name, cause)
}

func tooNew(name string) lang.Phrase {
	return lang.Phrasef("%s comes from a newer version of the game, and is left as it is", name)
}
