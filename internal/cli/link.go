package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/program"
)

var linkCommand = command{
	name:      "link",
	arguments: "[FILE] [--base URL] [--qr]",
	summary:   "Print one link that holds puzzles, rules, Sokoban levels or a replay.",
	prepare: func(flags *pflag.FlagSet) action {
		var l linker
		flags.StringVar(&l.base, "base", "", "the `URL` of the game's page; without it, a code to paste is printed")
		flags.BoolVar(&l.qr, "qr", false, "also draw the link as a QR code")
		flags.StringVar(&l.mode, "mode", "", "the mode that rules are for, by `ID` (default: the first that can)")
		flags.BoolVar(&l.challenge, "challenge", false, "make a replay into a challenge to beat")
		flags.StringVar(&l.name, "name", "", "the sender's `NAME`")
		flags.BoolVar(&l.unpack, "unpack", false, "the other way round: print the file that a link holds")
		return l.run
	},
}

type linker struct {
	base, mode, name      string
	qr, challenge, unpack bool
}

func (l *linker) run(env Env, args []string) (err error) {
	if l.base != "" {
		l.base, err = links.Base(l.base)
		if err != nil {
			return program.Usagef("--base: %w", err)
		}
	}
	name, err := oneFile(args)
	if err != nil {
		return err
	}
	content, err := l.open(env, name)
	if err != nil {
		return program.InFile(name, err)
	}
	text, err := l.describe(content)
	if err != nil {
		return program.InFile(name, err)
	}
	return env.printf("%s", text)
}

// open returns what the link is to hold.
func (l *linker) open(env Env, name string) (links.Content, error) {
	modes := env.Modes
	if l.mode != "" {
		isOther := func(mode engine.Mode) bool { return !strings.EqualFold(mode.ID, l.mode) }
		modes = slices.DeleteFunc(slices.Clone(modes), isOther)
	}
	if len(modes) == 0 {
		return links.Content{}, program.Usagef("there is no mode %.30q", l.mode)
	}
	item, err := program.Sort(name, env.In, modes)
	if err != nil {
		return links.Content{}, err
	}
	env.warn(program.InFile(name, item.Warning))
	content, err := item.One()
	if err != nil {
		return links.Content{}, err
	}
	content.Name = cmp.Or(l.name, content.Name)
	if l.challenge {
		return content.AsChallenge(modes)
	}
	if content.Kind != links.Rules {
		return content, nil
	}
	mode, err := content.FindMode(modes)
	if err != nil {
		return links.Content{}, err
	}
	return content, env.trySetup(mode, engine.Setup{Text: content.Text}, name)
}

func (l *linker) describe(content links.Content) (string, error) {
	if l.unpack {
		file, err := content.File()
		return strings.Map(harmless, string(file)), err
	}
	link, err := content.Link(l.base)
	if err != nil || !l.qr {
		return link + "\n", err
	}
	code := links.QR(link)
	if code == nil {
		return "", fmt.Errorf("its link has %d characters, and a QR code holds %d", len(link), links.MaxCodeChars)
	}
	return link + "\n" + links.DrawQR(code), nil
}

// harmless keeps a stranger's text from giving orders to the terminal.
func harmless(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' {
		return '?'
	}
	return r
}
