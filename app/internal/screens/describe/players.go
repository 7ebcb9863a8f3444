package describe

import (
	"cmp"

	"puyo64/app/internal/screens/ui"
	"puyo64/view"
)

// Player returns what to call a player who may have given no name.
func Player(s *ui.Shell, name string, seat int) string {
	if name == "" {
		return s.Say("Player %d", seat+1)
	}
	return name
}

// NameBoards tells the boards of a match who plays it, for the mode's Look.
func NameBoards(s *ui.Shell, boards []view.Board, names [2]string) {
	for i := range boards {
		boards[i].Players = [2]string{Player(s, names[0], 0), Player(s, names[1], 1)}
	}
}

// Sender returns what to call the sender of a link, who may have given no name.
func Sender(s *ui.Shell, name string) string { return cmp.Or(name, s.Say("a friend")) }
