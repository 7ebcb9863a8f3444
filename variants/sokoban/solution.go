package sokoban

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/variants/sokoban/internal/runlength"
)

// maxSteps is the length of the longest solution that is read.
const maxSteps = 1_000_000

// Verify plays a solution in LURD notation through the systems. It returns the result and how
// many steps were left over when the level was won, or an error if a step is blocked or the
// level is not won.
func Verify(level engine.Level, solution string) (result engine.Result, spare int, err error) {
	if level.Err != nil {
		return result, 0, level.Err
	}
	steps, err := parseSolution(solution)
	if err != nil {
		return result, 0, fmt.Errorf("the solution cannot be read: %w", err)
	}
	session, err := engine.NewSession(Mode(), engine.Setup{Text: level.Text})
	if err != nil {
		return result, 0, err
	}
	err = playSteps(session, steps)
	if err != nil {
		return result, 0, err
	}
	result = session.Result()
	if !session.Status().Over() {
		have, need := session.World().Count(stored), session.World().Count(crate)
		return result, 0, fmt.Errorf("not solved after %s: %d of %d boxes on goals", result.Text, have, need)
	}
	return result, len(steps) - session.Tick(), nil
}

// playSteps makes a step in each tick, until they run out or the level is won.
func playSteps(session *engine.Session, steps string) error {
	for session.Tick() < len(steps) && !session.Status().Over() {
		letter := steps[session.Tick()]
		session.Step(actions[strings.IndexByte(walkLetters, letter)])
		if session.World().Happened(engine.Blocked) {
			return fmt.Errorf("step %d (%c) is blocked by %s", session.Tick(), letter, obstacle(session.World()))
		}
	}
	return nil
}

// parseSolution returns a small letter for each step. Case is ignored, for the board decides
// what is a push, and so is the * that marks how far a saved game has come.
func parseSolution(text string) (string, error) {
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, "*", "")), "")
	if strings.ContainsAny(text, "[]{}") {
		return "", errors.New("[ ] and { } are for reverse play and for several players, which this game does not have")
	}
	stray := strings.TrimLeft(text, walkLetters+pushLetters+"0123456789()")
	if stray != "" {
		char, _ := utf8.DecodeRuneInString(stray)
		return "", fmt.Errorf("%q is not one of the steps l, u, r and d", char)
	}
	return runlength.Expand(strings.ToLower(text), maxSteps)
}

func obstacle(w *engine.World) string {
	at := ahead(w.First(keeper))
	what := "a box that cannot move"
	if groundAt(w, at).Has(board.Wall) {
		what = "a wall"
	}
	return fmt.Sprintf("%s in column %d, row %d", what, at.Column+1, at.Row+1)
}
