package cli

import (
	"os"
	"strings"
	"testing"
)

// linkTo returns the link that the command makes of a file.
func linkTo(t *testing.T, file string, args ...string) string {
	t.Helper()
	got := try(linkCommand, file, args...)
	if got.status != 0 || got.err != "" || strings.Count(got.out, "\n") != 1 {
		t.Fatalf("got %+v", got)
	}
	return strings.TrimSpace(got.out)
}

func TestALinkIsTakenWhereverAFileIs(t *testing.T) {
	replayFile, _ := os.ReadFile(samples + "classic.json")
	for _, c := range []struct {
		command command
		flags   string // before the file
		file    string
	}{
		{solveCommand, "", splitIt},
		{levelsCommand, "", firstLevel + lastLevel},
		{verifyCommand, "--share", string(replayFile)},
		{linkCommand, "--unpack", splitIt},
	} {
		flags := strings.Fields(c.flags)
		want := try(c.command, c.file, append(flags, "-")...)
		code, link := linkTo(t, c.file), linkTo(t, c.file, "--base", "https://example.org/64/#old")
		if link != "https://example.org/64/#"+code {
			t.Errorf("the link is %s, and the code %s", link, code)
		}
		for _, got := range []outcome{
			try(c.command, "", append(flags, code)...),
			try(c.command, "", append(flags, link+".")...),
			try(c.command, "\ufeff"+link[:40]+"\r\n"+link[40:]+"\r\n", append(flags, "-")...),
			try(c.command, "Dear class,\n\nhere it is: "+link+"\nThanks\n", append(flags, "-")...),
			try(c.command, "[InternetShortcut]\r\nURL="+link+"\r\n", append(flags, "-")...),
		} {
			got.out = strings.Replace(got.out, "link: ", "-: ", 1)
			if got != want || got.status != 0 {
				t.Errorf("%s: got %+v, want %+v", c.command.name, got, want)
			}
		}
	}
	rules := linkTo(t, "target = 10")
	if got := try(resolveCommand, "6 + 4 . .", "--rules", rules); !strings.Contains(got.out, "= 10, vanishes") {
		t.Errorf("got %+v", got)
	}
}

func TestAFileThatMentionsALinkIsStillItself(t *testing.T) {
	link := linkTo(t, firstLevel, "--base", "https://example.org/")
	if got := try(solveCommand, "See also "+link+"\n"+splitIt); got != try(solveCommand, splitIt) {
		t.Errorf("got %+v", got)
	}
	if got := try(resolveCommand, "60 + 4 . . # from "+link); !strings.Contains(got.out, "vanishes") {
		t.Errorf("got %+v", got)
	}
}

func TestLinkRefusals(t *testing.T) {
	puzzles := linkTo(t, splitIt)
	for _, c := range []struct {
		stdin, args string
		status      int
		says        string
	}{
		{"Dear diary", "link", 1, "standard input: it is not a link, a replay, an export"},
		{"rows = 99", "link", 1, "line 1: rows must"},
		{splitIt, "link --base example.org", 2, "begins with https://"},
		{splitIt, "link --challenge", 1, "only a replay"},
		{"", "link --challenge " + samples + "versus.json", 1, "a game for one"},
		{"", "solve " + puzzles[:40], 1, "puyo64: the link: it is cut short"},
		{"", "verify " + puzzles, 1, "holds levels, and no game"},
	} {
		var out strings.Builder
		status := Main(strings.Fields(c.args), testEnv(c.stdin, &out, &out))
		if status != c.status || !strings.Contains(out.String(), c.says) {
			t.Errorf("%s: status %d and %q, want %d and %q", c.args, status, &out, c.status, c.says)
		}
	}
}

func TestLinkDrawsASquareCode(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(try(linkCommand, splitIt, "--qr").out), "\n")[1:]
	width := len([]rune(lines[0])) - len("\x1b[30;107m\x1b[0m")
	if len(lines) != (width+1)/2 || !strings.Contains(lines[2], "    █▀▀▀▀▀█ ") {
		t.Errorf("got\n%s", strings.Join(lines, "\n"))
	}
}

func TestVerifyChecksAFileOfHandIns(t *testing.T) {
	sample, _ := os.ReadFile("../links/testdata/v1/links.txt")
	all := strings.Fields(string(sample))
	handIn := all[len(all)-1]
	got := try(verifyCommand, "Mina · 12 of 12 solved · "+handIn+"\nJun · "+handIn[:200]+"\nMina again · "+handIn+"\n")
	if strings.Count(got.out, " · 3 of 12 solved · ") != 2 || !strings.Contains(got.err, "line 2, Jun: it is cut short") {
		t.Errorf("got %+v", got)
	}
}

func TestRulesThatCannotMakeTheirTargetAreWarnedOf(t *testing.T) {
	const odd = "target = 25\n"
	for _, got := range []outcome{
		try(linkCommand, odd),
		try(linkCommand, odd, "--mode", "zen"),
		try(simulateCommand, odd, "--bot", "random", "--games", "1", "--rules", "-"),
	} {
		if got.status != 0 || got.out == "" || !strings.Contains(got.err, "never make 25") {
			t.Errorf("got %+v", got)
		}
	}
}

func TestVerifyFailsOnAHandInThatHasLostItsLink(t *testing.T) {
	got := try(verifyCommand, "", "../intake/testdata/class-lost-link.txt")
	if got.status != 1 || strings.Count(got.out, ", ok\n") != 2 || !strings.Contains(got.err, "line 2, Pupil2: ") {
		t.Errorf("got %+v", got)
	}
}
