package online

import "context"

// Network is the one door to servers. Package network has the real one.
type Network interface {
	// Dial begins to open a WebSocket to an http or https URL, and returns at once.
	Dial(url string, receiver Receiver) Link
	// Fetch makes a GET request, or a POST if there is a body, and returns the answer of any status.
	Fetch(ctx context.Context, url string, body []byte) (status int, answer []byte, err error)
}

// Link is one end of a connection. Neither method blocks.
type Link interface {
	// Send queues a message, also before the connection is open. A link that cannot keep up closes.
	Send(data []byte)
	// Close ends the connection after the messages that are queued.
	Close()
}

// Receiver hears from a connection, on any goroutine but one call at a time.
type Receiver interface {
	Receive(data []byte)
	// Closed says that the connection has ended, or could not be opened.
	Closed()
}

// MaxAnswerBytes is the most that a client takes in one message or answer. It holds the longest match.
const MaxAnswerBytes = 4 << 20
