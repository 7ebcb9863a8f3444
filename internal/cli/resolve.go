package cli

import (
	"errors"
	"fmt"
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
		rulesFile := flags.String("rules", "", "take the board's size, target and arithmetic from this rules `FILE`")
		return func(env Env, args []string) error { return resolve(env, args, *rulesFile) }
	},
}

func resolve(env Env, args []string, rulesFile string) error {
	config, err := readConfig(env, rulesFile)
	if err != nil {
		return err
	}
	name, data, err := env.readOne(args)
	if err != nil {
		return err
	}
	board, err := parseBoardFile(config.Laws, data)
	if err != nil {
		return program.InFile(name, err)
	}
	var story strings.Builder
	vanished := showWaves(&story, &board)
	return env.printf("%s%d vanished, %d points\n", &story, vanished, config.PointsFor(0, vanished))
}

// readConfig returns the rules in a file, or Classic's if no file is named.
func readConfig(env Env, rulesFile string) (rules.Config, error) {
	text, err := env.readRules(rulesFile)
	if err != nil {
		return rules.Config{}, err
	}
	config, err := classic.ParseRules([]byte(text))
	if err == nil && !config.CanMakeTarget() {
		env.warn(program.InFile(rulesFile, fmt.Errorf("these numbers and operators can never make %d", config.Target)))
	}
	return config, program.InFile(rulesFile, err)
}

// parseBoardFile passes over blank lines and comments, and names a mistake by its line in the file.
func parseBoardFile(laws rules.Laws, data []byte) (rules.Board, error) {
	var rows []string
	var lineOfRow []int
	for i, line := range textfile.Lines(data) {
		row, _, _ := strings.Cut(line, "#")
		if strings.TrimSpace(row) != "" {
			rows = append(rows, row)
			lineOfRow = append(lineOfRow, i+1)
		}
	}
	board, err := laws.ParseBoard(rows)
	bad, ok := errors.AsType[*rules.RowError](err)
	if ok {
		return board, &textfile.Error{Line: lineOfRow[bad.Index], Err: bad.Err}
	}
	return board, err
}

// showWaves resolves the board, and writes it down after each step.
func showWaves(story *strings.Builder, board *rules.Board) (vanished int) {
	written := *board
	showBoard(story, "Start", board)
	board.Settle()
	if *board != written {
		showBoard(story, "After falling", board)
	}
	waves := 0
	for wave := range board.Waves() {
		waves++
		heading := describeWave(board, waves, wave)
		after := *board
		vanished += after.Merge(wave).Vanished
		after.Settle()
		showBoard(story, heading, &after)
	}
	return vanished
}

// asWritten spells an expression with the signs of a text board.
var asWritten = strings.NewReplacer("−", "-", "×", "x", "÷", "/", "→", "->")

var fateWords = map[rules.Fate]string{rules.Dies: ", a dead block", rules.Vanishes: ", vanishes"}

func describeWave(board *rules.Board, number int, wave []rules.Run) string {
	direction := "rows"
	if wave[0].Vertical {
		direction = "columns"
	}
	text := fmt.Sprintf("Wave %d, %s", number, direction)
	for _, run := range wave {
		expression := asWritten.Replace(board.Expression(run))
		text += "\n  " + expression + fateWords[board.Laws().Fate(run.Result)]
	}
	return text
}

func showBoard(story *strings.Builder, heading string, board *rules.Board) {
	lines := board.Lines()
	if len(lines) == 0 {
		lines = []string{"(empty)"}
	}
	fmt.Fprintf(story, "%s\n%s\n\n", heading, strings.Join(lines, "\n"))
}
