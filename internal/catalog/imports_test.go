package catalog_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// layers lists what each package may import of ours, beside its own subpackages.
var layers = []struct{ packages, mayImport string }{
	{`lang|rules|components|textfile`, ``},
	{`view`, `components`},
	{`engine`, `components|view`},
	{`systems`, `rules|components|view|engine`},
	{`bot`, `rules|components|engine|systems`},
	{`variants/\w+`, `rules|components|view|engine|systems|bot|textfile|variants`},
	{`internal/(envelope|program|replay|store)`, `components|view|engine|textfile|internal/(envelope|replay)`},
	{`app`, `components|view|engine|textfile|internal/(program|replay|store)`},
	{`frontends/\w+`, `app|view|engine|textfile`},
}

// confined lists the only packages that may depend on each frontend's library.
var confined = map[string]string{
	"github.com/hajimehoshi/ebiten": `frontends/ebiten|cmd/gui|e2e/window`,
	"github.com/nsf/termbox-go":     `frontends/term|cmd/term`,
}

func within(path, pattern string) bool {
	return regexp.MustCompile(`^puyo64/(` + pattern + `)(/|$)`).MatchString(path)
}

func TestImportsFollowTheLayers(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}};{{join .Imports " "}};{{join .Deps " "}}`, "puyo64/...").Output()
	if err != nil || strings.Count(string(out), "\n") < 20 {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	for line := range strings.Lines(string(out)) {
		fields := strings.Split(line, ";")
		path := fields[0]
		for library, users := range confined {
			if strings.Contains(fields[2], library) && !within(path, users) {
				t.Errorf("%s depends on %s", path, library)
			}
		}
		for _, layer := range layers {
			own := regexp.MustCompile(`^puyo64/(` + layer.packages + `)`).FindString(path)
			for imported := range strings.FieldsSeq(fields[1]) {
				if imported == "puyo64/lang" { // every layer has something to say
					continue
				}
				if own != "" && strings.HasPrefix(imported, "puyo64/") && !strings.HasPrefix(imported, own) && !within(imported, layer.mayImport) {
					t.Errorf("%s imports %s", path, imported)
				}
			}
		}
	}
}
