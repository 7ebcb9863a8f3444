package languages

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"puyo64/engine"
	"puyo64/internal/catalog"
	"puyo64/view"
)

// said is every sentence of the product: the literals that its source gives to package lang,
// and the words in its modes' fields and levels.
type said struct {
	inOrder []sentence
	known   map[string]bool
}

type sentence struct {
	text, source string
	optional     bool // a singular, or a format with no words
}

func sentencesSaid(t *testing.T) *said {
	s := &said{known: map[string]bool{}}
	for _, mode := range catalog.Modes() {
		s.addMode(mode)
		s.addLevels(t, mode)
	}
	err := filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "examples" || entry.Name() == "testdata" || entry.Name() == ".git" && entry.IsDir():
			return filepath.SkipDir
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			return s.addFile(path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *said) add(source string, texts ...string) {
	for _, text := range texts {
		hasWords := strings.ContainsFunc(verbPattern.ReplaceAllString(text, ""), unicode.IsLetter)
		s.addSentence(sentence{text: text, source: source, optional: !hasWords})
	}
}

func (s *said) addSentence(next sentence) {
	if next.text != "" && !s.known[next.text] {
		s.known[next.text] = true
		s.inOrder = append(s.inOrder, next)
	}
}

func (s *said) addMode(mode engine.Mode) {
	s.add(mode.ID, mode.Name, mode.Summary, mode.ShareLabel)
	s.add(mode.ID, mode.Briefing...)
	for _, plugin := range mode.Plugins() {
		if !plugin.Quiet {
			s.add(plugin.ID, plugin.Name, plugin.Summary)
		}
		for _, binding := range plugin.Bindings {
			s.add(plugin.ID, binding.Label)
		}
	}
	for _, onward := range mode.Onward {
		s.add(mode.ID, onward.Why)
	}
	for _, card := range mode.Lessons {
		s.add(mode.ID, card.Title, card.Text)
	}
	for _, option := range mode.Options {
		s.add(mode.ID, option.Label)
		for _, value := range option.Values {
			s.add(mode.ID, option.NameOf(value), option.Details[value])
		}
	}
	s.addControls(mode.ID, mode.Controls)
	if mode.Duel.Enabled {
		s.addControls(mode.ID, mode.Duel.Controls)
	}
}

func (s *said) addControls(source string, controls engine.Controls) {
	s.add(source, controls.Name)
	for _, binding := range controls.Bindings {
		s.add(source, binding.Label)
	}
}

func (s *said) addLevels(t *testing.T, mode engine.Mode) {
	if mode.Levels == nil {
		return
	}
	levels, err := mode.Levels(nil)
	if err != nil {
		t.Fatal(err)
	}
	for i, level := range levels {
		session, err := engine.NewSession(mode, engine.Setup{Text: level.Text, Level: i + 1})
		if err != nil {
			t.Fatal(err)
		}
		var board view.Board
		mode.Look(session.World(), &board)
		s.add(mode.ID, level.Chapter, level.Title, board.Guide)
	}
}

func (s *said) addFile(path string) error {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	for node := range ast.Preorder(file) {
		if call, ok := node.(*ast.CallExpr); ok {
			s.addCall(strings.TrimPrefix(filepath.ToSlash(path), "../../../"), call)
		}
	}
	return nil
}

func (s *said) addCall(source string, call *ast.CallExpr) {
	function, ok := call.Fun.(*ast.SelectorExpr)
	if types.ExprString(call.Fun) == "Mark" { // within package lang
		s.add(source, literal(call.Args[0]))
	}
	if !ok || len(call.Args) == 0 {
		return
	}
	switch function.Sel.Name {
	case "Say", "Phrasef", "Mark":
		s.add(source, literal(call.Args[0]))
	case "Errorf":
		s.add(source, errorFormat(function.X, call.Args))
	case "Count", "Countf":
		if len(call.Args) >= 3 {
			s.add(source, literal(call.Args[2]))
			s.addSentence(sentence{text: literal(call.Args[1]), source: source, optional: true})
		}
	}
}

// errorFormat returns the format of a call of Errorf, or "" if its error is not worded by package lang.
func errorFormat(owner ast.Expr, args []ast.Expr) string {
	switch types.ExprString(owner) {
	case "fmt", "t":
		return ""
	case "textfile":
		return literal(args[1])
	}
	return literal(args[0]) // of package lang, or of a setting in a TOML file
}

// literal returns the value of a string literal, or of a sum of them, or else "".
func literal(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(e.Value)
		return text
	case *ast.BinaryExpr:
		return literal(e.X) + literal(e.Y)
	}
	return ""
}
