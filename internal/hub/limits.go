package hub

// Limits are the sizes that whoever runs a server may change.
type Limits struct {
	Connections int // in all
	PerAddress  int // connections from one address, which a whole class may share
	Rooms       int
}

// DefaultLimits fit a small machine.
var DefaultLimits = Limits{Connections: 4000, PerAddress: 200, Rooms: 2000}

// The limits of one connection.
const (
	maxHelloBytes   = 160 << 10 // room for a rules file
	maxMessageBytes = 4 << 10
	messagesPerSec  = 100 // a press in every tick is 60
	messageBurst    = 300
	minSecret       = 16 // characters
	maxSecret       = 128
)

// The limits of one address, for new connections and for requests to the Daily board together.
// The burst is twice its connections.
const requestsPerSec = 20

// The limits of the Daily board.
const (
	maxSubmissionBytes = 256 << 10
	maxDailyTicks      = 200_000 // a day's game runs only while blocks move, and takes about 5,000
	maxChecks          = 500     // replays that are being played or wait their turn
	maxEntries         = 10_000  // in a day
	boardLength        = 100
)
