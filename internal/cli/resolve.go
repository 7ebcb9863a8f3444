package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"puyo64/internal/program"
	"puyo64/rules"
	"puyo64/textfile"
	"puyo64/variants/classic"
)

var resolveCommand = command{
	name:      "resolve",
	arguments: "[FILE]",
	summary:   "Show a text board resolving, wave by wave, with each expression.",
	prepare: func(flags *pflag.FlagSet) action {
		rulesFile := flags.String("rules", "", "take the board's size and target from this rules `FILE`")
		return func(streams Streams, args []string) error { return resolve(streams, args, *rulesFile) }
	},
}

func resolve(streams Streams, args []string, rulesFile string) error {
	config := rules.Classic()
	if rulesFile != "" {
		data, err := streams.read(rulesFile)
		if err != nil {
			return err
		}
		if config, err = classic.ParseRules(data); err != nil {
			return program.InFile(rulesFile, err)
		}
	}
	name, data, err := streams.readOne(args)
	if err != nil {
		return err
	}
	board, err := parseBoardFile(config.Laws, data)
	if err != nil {
		return program.InFile(name, err)
	}
	vanished := showWaves(streams.Out, &board)
	fmt.Fprintf(streams.Out, "%d vanished, %d points\n", vanished, config.PointsFor(0, vanished))
	return nil
}

// parseBoardFile passes over blank lines and comments, and names a mistake by its line in the file.
func parseBoardFile(laws rules.Laws, data []byte) (rules.Board, error) {
	var rows []string
	var lines []int
	for i, line := range textfile.Lines(data) {
		if row, _, _ := strings.Cut(line, "#"); strings.TrimSpace(row) != "" {
			rows, lines = append(rows, row), append(lines, i+1)
		}
	}
	board, err := laws.ParseBoard(rows)
	if bad, ok := errors.AsType[*rules.RowError](err); ok {
		return board, &textfile.Error{Line: lines[bad.Index], Err: bad.Err}
	}
	return board, err
}

func showWaves(out io.Writer, board *rules.Board) (vanished int) {
	written := *board
	showBoard(out, "Start", board)
	if board.Settle(); *board != written {
		showBoard(out, "After falling", board)
	}
	for number, wave := 1, board.Wave(nil); len(wave) > 0; number, wave = number+1, board.Wave(nil) {
		heading := fmt.Sprintf("Wave %d, %s", number, map[bool]string{false: "rows", true: "columns"}[wave[0].Vertical])
		for _, run := range wave {
			heading += "\n  " + strings.ReplaceAll(board.Expression(run), "−", "-") + fateWords[board.Laws().Fate(run.Result)]
		}
		vanished += board.Merge(wave).Vanished
		board.Settle()
		showBoard(out, heading, board)
	}
	return vanished
}

var fateWords = map[rules.Fate]string{rules.Dies: ", a dead block", rules.Vanishes: ", vanishes"}

func showBoard(out io.Writer, heading string, board *rules.Board) {
	lines := board.Lines()
	if len(lines) == 0 {
		lines = []string{"(empty)"}
	}
	fmt.Fprintf(out, "%s\n%s\n\n", heading, strings.Join(lines, "\n"))
}
