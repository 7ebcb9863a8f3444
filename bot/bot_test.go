package bot_test

import (
	"strings"
	"testing"

	"puyo64/bot"
	"puyo64/rules"
)

var laws = rules.Laws{Columns: 5, Rows: 8, Target: 64, OverDies: true, Sweeps: true}

func situation(t testing.TB, pairs string, rows ...string) *bot.Situation {
	t.Helper()
	board, err := laws.ParseBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	s := &bot.Situation{Board: board}
	for word := range strings.FieldsSeq(pairs) {
		pair, err := laws.ParsePair(word)
		if err != nil {
			t.Fatal(err)
		}
		s.Pairs = append(s.Pairs, pair)
	}
	return s
}

// playOut has a bot place all of a situation's pairs, and returns the 64s that it made.
func playOut(b bot.Bot, s bot.Situation) (made int) {
	for ; len(s.Pairs) > 0 && !s.Board.ToppedOut(); s.Pairs = s.Pairs[1:] {
		p := b(&s)
		left, right := p.Blocks(s.Pairs[0])
		made += s.Board.Drop(p.Column, left, right).Vanished
	}
	return made
}

func TestEverySearchTakesA64ThatIsThere(t *testing.T) {
	for i, b := range []bot.Bot{bot.Greedy, bot.Preview, bot.Strong} {
		if made := playOut(b, *situation(t, "16+", "* * * 48 *")); made != 0 {
			t.Errorf("bot %d made %d with nothing to add to", i, made)
		}
		if made := playOut(b, *situation(t, "16+", ". . . + .", "* * * 48 *")); made != 1 {
			t.Errorf("bot %d made %d", i, made)
		}
	}
}

func TestABotAvoidsToppingOutWhileItCan(t *testing.T) {
	rows := []string{"* * * . ."}
	for range 6 {
		rows = append(rows, "* * * * *")
	}
	for i, b := range []bot.Bot{bot.Greedy, bot.Preview, bot.Strong} {
		if p := b(situation(t, "4+ 4+ 4+ 4+", rows...)); p.Column != 3 {
			t.Errorf("bot %d chose %+v", i, p)
		}
	}
}

func TestRandomTriesEveryPlacement(t *testing.T) {
	random, seen := bot.Random(1), map[bot.Placement]bool{}
	for range 200 {
		seen[random(situation(t, "4+"))] = true
	}
	if len(seen) != 8 {
		t.Errorf("chose only %v", seen)
	}
}
