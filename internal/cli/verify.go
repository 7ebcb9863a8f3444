package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/pflag"

	"puyo64/internal/catalog"
	"puyo64/internal/program"
	"puyo64/internal/replay"
	"puyo64/textfile"
)

var verifyCommand = command{
	name:      "verify",
	arguments: "FILE...",
	summary:   "Play replays again, and say whether each ends as it was recorded.",
	prepare: func(flags *pflag.FlagSet) action {
		share := flags.Bool("share", false, "also print each game's line to share, such as a level's solution")
		return func(streams Streams, args []string) error { return verify(streams, args, *share) }
	},
}

func verify(streams Streams, names []string, share bool) (verdict error) {
	if len(names) == 0 {
		names = []string{"-"}
	}
	for _, name := range names {
		game, err := verifyFile(streams, name)
		if err != nil {
			verdict = streams.report(err)
			continue
		}
		outcome := fmt.Sprint("score ", game.Score)
		if game.Result.Text != strconv.Itoa(game.Score) {
			outcome += ", result " + game.Result.Text
		}
		fmt.Fprintf(streams.Out, "%s: %s, %s, ok\n", textfile.Printable(name), game.Mode, outcome)
		if share && game.Result.Share != "" {
			fmt.Fprintln(streams.Out, textfile.Printable(game.Result.Share))
		}
	}
	return verdict
}

func verifyFile(streams Streams, name string) (replay.Game, error) {
	data, err := streams.read(name)
	if err != nil {
		return replay.Game{}, err
	}
	game, err := replay.Verify(data, catalog.Modes())
	return game, program.InFile(name, err)
}
