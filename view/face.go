package view

// Face is a character, such as a rival, which each frontend draws in its own way. The zero value is none.
type Face struct {
	Crest   Crest
	Hue     Hue
	Feeling Feeling
}

// Known reports whether there is a face to draw.
func (f Face) Known() bool { return f.Crest > 0 && f.Crest < crestEnd }

// Crest is what a face wears or grows, by which it is told from the others without colour.
type Crest uint8

// The crests.
const (
	Sprout Crest = iota + 1
	LongEars
	Toadstool
	Bow
	Glasses
	Battlements
	Plume
	Antenna
	Crown

	crestEnd
)

// Feeling is a face's expression.
type Feeling uint8

// The feelings.
const (
	AtEase Feeling = iota
	Gleeful
	Worried
	Beaten
)
