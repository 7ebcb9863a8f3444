// Package sheet lays puzzles out as an HTML page to print.
//
// It writes the page by hand, since html/template would add much to the download of the game's own page. Every word
// goes through [page.write], which escapes it.
package sheet

import (
	"context"
	_ "embed"
	"fmt"
	"html"
	"strings"

	"puyo64/lang"
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/variants/puzzle/internal/words"
)

//go:embed sheet.css
var style string

// searchLimit is how many pairs are searched for an answer.
const searchLimit = 8

// Page returns the puzzles, and then their answers on a page of their own. It fails if a puzzle has no answer, or if
// keepGoing calls it off.
func Page(title string, puzzles []task.Task, language lang.Language, keepGoing func() bool) (string, error) {
	p := &page{Language: language}
	p.write(`<!doctype html><html lang="%s"><meta charset="utf-8"><title>%s</title>`, language.Tag(), title)
	p.write(`<meta name="viewport" content="width=device-width">`)
	p.html.WriteString("<style>\n" + style + "</style>\n")
	p.write(`<header><h1>%s</h1><div class="name">%s</div></header>`, title, p.Say("Name"))
	p.write(`<p class="rules">%s</p><main class="puzzles">`, p.Say("Draw where each pair lands, and write your sum. "+
		"A pair may be flipped, and each half falls as far as it can. Number, operator, number merges: "+
		"rows first, read rightward, and then columns, read downward."))
	for i := range puzzles {
		p.question(i+1, &puzzles[i])
	}
	p.write(`</main><section class="answers"><h1>%s</h1><ol>`, p.Say("Answers: %s", title))
	for i := range puzzles {
		err := p.answer(&puzzles[i], keepGoing)
		if !keepGoing() {
			return "", context.Canceled
		}
		if err != nil {
			return "", lang.Errorf("puzzle %d has no answer to print: %w", i+1, err)
		}
	}
	p.write(`</ol></section></html>`)
	return p.html.String(), nil
}

type page struct {
	lang.Language
	html strings.Builder
}

// write adds a line of markup, in which each argument is text.
func (p *page) write(markup string, texts ...any) {
	escaped := make([]any, len(texts))
	for i, text := range texts {
		escaped[i] = html.EscapeString(fmt.Sprint(text))
	}
	fmt.Fprintf(&p.html, markup+"\n", escaped...)
}

func (p *page) question(number int, puzzle *task.Task) {
	label := fmt.Sprint(number)
	if puzzle.Name != task.NumberedName(number) && puzzle.Name != "" {
		label += " · " + puzzle.Name
	}
	p.write(`<article class="puzzle"><h2><small>%s</small>%s</h2>`, label, p.Word(words.Goal(puzzle)))
	for _, note := range p.notes(puzzle) {
		p.write(`<p>%s</p>`, note)
	}
	p.write(`<div class="pairs">%s`, p.Say("Drop"))
	for _, pair := range puzzle.Pairs {
		p.write(`<span class="pair">`)
		p.block(pair.Number)
		p.block(pair.Operator)
		p.write(`</span>`)
	}
	p.write(`</div>`)
	p.board(&puzzle.Board)
	p.write(`<div class="working"></div></article>`)
}

// notes returns a puzzle's guide, and each rule that a pupil could not guess.
func (p *page) notes(puzzle *task.Task) (notes []string) {
	laws := puzzle.Board.Laws()
	if puzzle.Guide != "" {
		notes = append(notes, puzzle.Guide)
	}
	if laws.Order == rules.ClassicOrder && puzzle.Holds(rules.Minus) {
		notes = append(notes, p.Say("Additions go first, and minus is a distance."))
	}
	if laws.OverDies || laws.Sweeps {
		notes = append(notes, p.Word(words.Rules(laws)))
	}
	return notes
}

// board leaves an empty row on top, to draw in.
func (p *page) board(board *rules.Board) {
	p.write(`<table><tbody>`)
	for row := task.Rows - 1 - max(len(board.Lines()), 1); row < task.Rows; row++ {
		p.write(`<tr>`)
		for column := range task.Columns {
			p.write(`<td>`)
			p.block(board.At(column, row))
		}
	}
	p.write(`<tfoot><tr>`)
	for column := range task.Columns {
		p.write(`<td>%s`, column+1)
	}
	p.write(`</table>`)
}

func (p *page) block(cell rules.Cell) {
	const longestInFullSize = 999
	switch {
	case cell == rules.Dead:
		p.write(`<b class="dead"></b>`)
	case cell.IsOperator():
		p.write(`<b class="operator">%s</b>`, words.Block(cell))
	case cell > longestInFullSize:
		p.write(`<b class="long">%s</b>`, words.Block(cell))
	case cell.IsNumber():
		p.write(`<b>%s</b>`, words.Block(cell))
	}
}

func (p *page) answer(puzzle *task.Task, keepGoing func() bool) error {
	solution, err := puzzle.ShortestWhile(searchLimit, keepGoing)
	if err != nil {
		return err
	}
	p.write(`<li><strong>%s</strong>`, p.Word(words.Goal(puzzle)))
	for _, move := range words.Moves(puzzle, solution) {
		p.write(`<p>%s</p>`, p.Word(move))
	}
	return nil
}
