package classic

import (
	"fmt"
	"slices"

	"puyo64/lang"
	"puyo64/rules"
	"puyo64/view"
)

func lessons() []view.Card { return teacher{Config: rules.Classic()}.lessons() }

// reteach returns the function that teaches a game's rules in place of the usual ones. The other
// cards stay. A variant that has dropped the usual cards and added systems is left to teach itself.
func reteach(config rules.Config, lawful bool) func([]view.Card, lang.Language) []view.Card {
	isUsual := func(card view.Card) bool { return card.Usual }
	return func(cards []view.Card, language lang.Language) []view.Card {
		if !lawful && !slices.ContainsFunc(cards, isUsual) {
			return cards
		}
		return append(teacher{Config: config, Language: language}.lessons(), slices.DeleteFunc(cards, isUsual)...)
	}
}

// teacher explains a set of rules. Each of its topics is no card, one, or several.
type teacher struct {
	rules.Config
	lang.Language
}

func (t teacher) lessons() []view.Card {
	return slices.Concat(t.merging(), t.target(), t.minus(), t.order(), t.deadBlocks(), t.rowsFirst())
}

func (t teacher) merging() []view.Card {
	title := t.Say("Merging")
	text := t.Say("Number, operator, number in a line merges: a row into its left end, a column into its foot.")
	return slices.Concat(t.card(title, text, "2 + 4 . ."), t.card(title, text, "3 + 5 . ."))[:1]
}

func (t teacher) target() []view.Card {
	step := min(8, t.Target/2)
	cards := t.card(t.Say("Make %d", t.Target),
		t.Say("Exactly %d vanishes. Big numbers show what they still need. Keep below the danger line!", t.Target),
		fmt.Sprintf("%d + %d . .", t.Target-step, step))
	if t.OverDies {
		cards = append(cards, t.card(t.Say("Over %d dies", t.Target),
			t.Say("A result over %d becomes a dead block.", t.Target),
			fmt.Sprintf("%d + %d . .", t.Target-1, step+1))...)
	}
	if t.Sweeps {
		cards = append(cards, t.card(t.Say("Sweeping"),
			t.Say("Making %d also takes the operators and dead blocks from the eight cells round it.", t.Target),
			"+ * - . .", fmt.Sprintf("* %d + %d .", t.Target-step, step))...)
	}
	return cards
}

func (t teacher) minus() []view.Card {
	switch {
	case !t.deals(rules.Minus):
		return nil
	case t.Order == rules.SchoolOrder:
		return t.card(t.Say("Subtraction"),
			t.Say("Plus and minus go from the left, or from the top. A result of zero or less is a dead block."),
			"9 - 2 + 1")
	}
	return t.card(t.Say("Difference"),
		t.Say("Minus is the distance between two numbers, so their order does not matter."), "2 - 8 . .")
}

func (t teacher) order() (cards []view.Card) {
	if t.deals(rules.Minus) && t.Order == rules.ClassicOrder {
		run := []rules.Cell{rules.Cell(t.Target + 6), rules.Minus, 4, rules.Plus, 2}
		cards = t.card(t.Say("Addition goes first"),
			t.Say("In a long line all the additions are done before any difference: %s.", t.Spell(run)),
			fmt.Sprintf("%d - 4 + 2", run[0]))
	}
	if t.deals(rules.Times) {
		cards = append(cards, t.card(t.Say("Times goes first"),
			t.Say("In a long line, times and division are done before plus and minus."), "1 + 2 x 3")...)
	}
	if t.deals(rules.Divide) {
		cards = append(cards, t.card(t.Say("Division"),
			t.Say("Rows read rightward and columns downward. A remainder makes the whole line a dead block."),
			"7 / 2 . .")...)
	}
	return cards
}

func (t teacher) deadBlocks() []view.Card {
	if !t.deals(rules.Minus) {
		return nil
	}
	return t.card(t.Say("Dead blocks"),
		t.Say("A result of zero becomes a dead block, which joins nothing."), "4 - 4 . .")
}

func (t teacher) rowsFirst() []view.Card {
	row := "4 + 1 . ."
	if t.deals(rules.Minus) {
		row = "4 - 4 . ."
	}
	return t.card(t.Say("Rows before columns"),
		t.Say("When a row and a column are both ready, the row merges and the column may lose its number."),
		"2 . . . .", "+ . . . .", row)
}

func (t teacher) deals(operator rules.Cell) bool {
	for _, stage := range t.Stages {
		for _, share := range t.Shares(stage) {
			if share.Operator == operator {
				return true
			}
		}
	}
	return false
}

// card pictures a board of five columns before and after its first wave, as the laws work it out.
// There is no card if the board cannot exist, because one of its numbers is the target.
func (t teacher) card(title, text string, rows ...string) []view.Card {
	laws := t.Laws
	laws.Columns = 5
	board, err := laws.ParseBoard(rows)
	if err != nil {
		return nil
	}
	before := Picture(&board)
	wave := board.Wave(nil)
	outcome := board.Merge(wave)
	after := Picture(&board)
	if outcome.Vanished > 0 {
		made := numberTile(laws, laws.Target, view.Cell(wave[0].Column, after.Rows-1))
		made.Style = view.Lit
		after.Tiles = append(after.Tiles, made)
		after.Columns = max(after.Columns, wave[0].Column+1)
	}
	return []view.Card{{Title: title, Text: text, Pictures: []view.Picture{before, after}, Usual: true}}
}
