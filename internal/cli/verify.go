package cli

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"puyo64/engine"
	"puyo64/internal/gradebook"
	"puyo64/internal/intake"
	"puyo64/internal/links"
	"puyo64/internal/program"
	"puyo64/internal/replay"
	"puyo64/lang"
	"puyo64/textfile"
)

var verifyCommand = command{
	name:      "verify",
	arguments: "FILE... [--csv]",
	summary:   "Play replays and hand-ins again, and say whether each ends as it was recorded.",
	prepare: func(flags *pflag.FlagSet) action {
		share := flags.Bool("share", false, "also print each game's line to share, such as a level's solution")
		asCSV := flags.Bool("csv", false, "print hand-ins as a table of pupil by puzzle, for a spreadsheet")
		return func(env Env, args []string) error {
			if len(args) == 0 {
				args = []string{program.Stdin}
			}
			switch {
			case *asCSV && *share:
				return program.Usagef("give --csv or --share, not both")
			case *asCSV:
				return tabulate(env, args)
			}
			return verify(env, args, *share)
		}
	},
}

// tabulate prints one table of the hand-ins in some files. It names each line that it cannot open, and then fails.
func tabulate(env Env, args []string) error {
	var lines []intake.Line
	var failure error
	for _, name := range program.Expand(args) {
		item, err := program.Sort(name, env.In, env.Modes)
		if err == nil && !slices.ContainsFunc(item.Lines, mayBeHandIn) {
			err = errors.New("it holds no hand-in")
		}
		if err != nil {
			failure = env.report(program.InFile(name, err))
			continue
		}
		for _, line := range item.Lines {
			if line.Err != nil {
				failure = env.report(program.InFile(name, line.Refusal()))
			} else if !mayBeHandIn(line) {
				env.warn(program.InFile(name, fmt.Errorf("line %d holds %s, and no hand-in", line.Number, line.Content.Kind)))
			}
		}
		env.warn(program.InFile(name, item.PassedOverWarning()))
		lines = append(lines, item.Lines...)
	}
	if len(lines) == 0 {
		return failure
	}
	return cmp.Or(env.printf("%s", gradebook.Of(lines, env.Modes).CSV(lang.Language{})), failure)
}

func mayBeHandIn(line intake.Line) bool { return line.Err != nil || line.Content.Kind == links.HandIn }

// verify goes on past a bad file, and fails at the end if there was one.
func verify(env Env, args []string, share bool) error {
	var failure error
	for _, name := range program.Expand(args) {
		label := name
		if program.IsLink(name) {
			label = "link"
		}
		for verdict, err := range verifyFile(env, name, share) {
			if err != nil {
				failure = env.report(program.InFile(name, err))
				continue
			}
			err = env.printf("%s: %s", textfile.Printable(label), verdict)
			if err != nil {
				return err
			}
		}
	}
	return failure
}

// verifyFile yields the verdict on a replay or a link, or one on each line of a text such as a class's hand-ins.
func verifyFile(env Env, name string, share bool) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		item, err := program.Sort(name, env.In, env.Modes)
		if err == nil && item.Kind != intake.List {
			item.Content, err = item.One()
		}
		switch {
		case err != nil:
			yield("", err)
			return
		case item.Kind != intake.List:
			yield(verdictOnContent(item.Content, env.Modes, share))
			return
		}
		for _, line := range item.Lines {
			verdict := ""
			switch {
			case line.Err != nil:
			case line.Content.Kind == links.HandIn:
				verdict = describeHandIn(line.Report)
			default:
				verdict, line.Err = verdictOnContent(line.Content, env.Modes, share)
			}
			if !yield(verdict, line.Refusal()) {
				return
			}
		}
		env.warn(program.InFile(name, item.PassedOverWarning()))
	}
}

func verdictOnContent(content links.Content, modes []engine.Mode, share bool) (string, error) {
	switch content.Kind {
	case links.Replay, links.Challenge:
		return describeGame(content.Games[0], share), nil
	case links.HandIn:
		mode, _ := content.FindMode(modes) // It has been opened, so its mode is there.
		report, err := content.Report(mode)
		return describeHandIn(report), err
	}
	return "", fmt.Errorf("it holds %s, and no game to verify", content.Kind)
}

// describeHandIn words the hand-in's line afresh from its games, so that an edited line shows.
func describeHandIn(report links.Report) string { return report.Line(lang.Language{}) + ", ok\n" }

// describeGame returns the line of a game that has verified and, if share is set, its line to share.
func describeGame(game replay.Game, share bool) string {
	text := game.Mode
	if len(game.Setup.Twists) > 0 {
		text += " with " + strings.Join(game.Setup.Twists, ",")
	}
	text += fmt.Sprintf(", score %d", game.Score)
	switch {
	case game.Seat == 1: // the score is always the first player's
		text += ", the second player's result " + textfile.Printable(game.Result.Text)
	case game.Result.Text != strconv.Itoa(game.Score):
		text += ", result " + textfile.Printable(game.Result.Text)
	}
	text += ", ok\n"
	if share && game.Result.Share != "" {
		text += textfile.Printable(game.Result.Share) + "\n"
	}
	return text
}
