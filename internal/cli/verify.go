package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/pflag"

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
		return func(env Env, args []string) error { return verify(env, args, *share) }
	},
}

// verify goes on past a bad file, and fails at the end if there was one.
func verify(env Env, args []string, share bool) error {
	if len(args) == 0 {
		args = []string{program.Stdin}
	}
	var failure error
	for _, name := range program.Expand(args) {
		game, err := verifyFile(env, name)
		if err != nil {
			failure = env.report(err)
			continue
		}
		err = env.printf("%s: %s", textfile.Printable(name), describeGame(game, share))
		if err != nil {
			return err
		}
	}
	return failure
}

func verifyFile(env Env, name string) (replay.Game, error) {
	data, err := env.read(name)
	if err != nil {
		return replay.Game{}, err
	}
	game, err := replay.Verify(data, env.Modes)
	return game, program.InFile(name, err)
}

// describeGame returns the line of a game that has verified and, if share is set, its line to share.
func describeGame(game replay.Game, share bool) string {
	text := fmt.Sprintf("%s, score %d", game.Mode, game.Score)
	if game.Result.Text != strconv.Itoa(game.Score) {
		text += ", result " + textfile.Printable(game.Result.Text)
	}
	text += ", ok\n"
	if share && game.Result.Share != "" {
		text += textfile.Printable(game.Result.Share) + "\n"
	}
	return text
}
