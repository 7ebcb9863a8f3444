package apptest

import (
	"context"
	"errors"

	"puyo64/internal/online"
)

// Offline is a network with no server on it, so that a test which tries every menu item opens no socket.
type Offline struct{}

// Dial fails at once.
func (Offline) Dial(_ string, receiver online.Receiver) online.Link {
	receiver.Closed()
	return deadLink{}
}

// Fetch fails at once.
func (Offline) Fetch(context.Context, string, []byte) (int, []byte, error) {
	return 0, nil, errors.ErrUnsupported
}

type deadLink struct{}

func (deadLink) Send([]byte) {}
func (deadLink) Close()      {}
