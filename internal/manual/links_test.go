package manual

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	project = os.DirFS("../..")

	codeBlock   = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestEveryRelativeLinkLeadsSomewhere(t *testing.T) {
	for _, page := range pages(t, "*.md", "docs/*.md") {
		for _, target := range links(t, page) {
			file, anchor, _ := strings.Cut(target, "#")
			if file == "" {
				file = path.Base(page)
			}
			file = path.Join(path.Dir(page), file)
			_, err := fs.Stat(project, file)
			switch {
			case err != nil:
				t.Errorf("%s links to %s: %v", page, target, err)
			case anchor != "" && !slices.Contains(anchors(t, file), anchor):
				t.Errorf("%s links to %s, but the headings there are %q", page, target, anchors(t, file))
			}
		}
	}
}

func TestTheREADMELinksToEveryPage(t *testing.T) {
	listed := links(t, "README.md")
	for _, page := range pages(t, "docs/*.md") {
		if !slices.Contains(listed, page) {
			t.Errorf("add %s to the table in README.md", page)
		}
	}
}

func pages(t *testing.T, patterns ...string) []string {
	var all []string
	for _, pattern := range patterns {
		found, err := fs.Glob(project, pattern)
		if len(found) == 0 {
			t.Fatalf("no page matches %s (%v)", pattern, err)
		}
		all = append(all, found...)
	}
	return all
}

// prose returns a page without its blocks of code.
func prose(t *testing.T, page string) string {
	text, err := fs.ReadFile(project, page)
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(text), "")
}

// links returns the targets of a page's relative links.
func links(t *testing.T, page string) []string {
	var targets []string
	text := codeSpan.ReplaceAllString(prose(t, page), "")
	for _, match := range link.FindAllStringSubmatch(text, -1) {
		if !strings.Contains(match[1], "://") {
			targets = append(targets, match[1])
		}
	}
	return targets
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(t *testing.T, page string) []string {
	var names []string
	for _, match := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}
