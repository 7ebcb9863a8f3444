package catalog_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"puyo64/internal/buildtest"
)

// layers lists what each package may import of ours, beside its own subpackages and lang, which is open to all.
var layers = []struct{ packages, mayImport string }{
	{`lang`, ``},
	{`rules|components|textfile`, ``},
	{`view`, `components`},
	{`engine`, `components|view`},
	{`systems`, `rules|components|view|engine`},
	{`bot`, `rules|components|engine|systems`},
	{`variants/\w+`, `rules|components|view|engine|systems|bot|textfile|variants|twists`},
	{`twists`, `rules|components|view|engine|systems|bot|variants/(classic|junk|sweep)`},
	{`internal/(envelope|links|practice|replay|store)`, `components|view|engine|textfile|internal/(envelope|links|practice|replay)`},
	{`internal/(intake|program)`, `engine|textfile|internal/(intake|links|online|replay|store)`},
	{`app`, `components|view|engine|textfile|internal/(envelope|gradebook|intake|links|online|pool|practice|program|replay|review|store)`},
	{`frontends/\w+`, `app|view|engine|textfile|frontends/internal|internal/store`}, // sshd moves a player's folder
}

// confined lists the only packages that may depend on each frontend's library.
var confined = map[string]string{
	"github.com/hajimehoshi/ebiten": `frontends/ebiten|cmd/gui|internal/e2e/window`,
	"golang.org/x/crypto/ssh":       `frontends/term/sshd|server|cmd/server|internal/cmd/sshload`,
	"github.com/nsf/termbox-go":     `frontends/term|cmd/term`,
}

// listed is a package of the module.
type listed struct {
	path    string
	imports []string
	deps    string // all that it depends on, apart by spaces
}

func listPackages(t *testing.T) []listed {
	const format = `{{.ImportPath}};{{join .Imports " "}};{{join .Deps " "}}`
	var packages []listed
	for line := range strings.Lines(buildtest.Go(t, "list", "-f", format, "puyo64/...")) {
		fields := strings.Split(line, ";")
		packages = append(packages, listed{path: fields[0], imports: strings.Fields(fields[1]), deps: fields[2]})
	}
	if len(packages) < 20 {
		t.Fatalf("go list found only %v", packages)
	}
	return packages
}

func within(path, pattern string) bool {
	return regexp.MustCompile(`^puyo64/(` + pattern + `)(/|$)`).MatchString(path)
}

func TestImportsFollowTheLayers(t *testing.T) {
	packages := listPackages(t)
	for _, layer := range layers {
		layerOf := regexp.MustCompile(`^puyo64/(` + layer.packages + `)\b`)
		for _, pkg := range packages {
			own := layerOf.FindString(pkg.path)
			if own == "" || within(pkg.path, "engine/enginetest|app/internal/screentest") { // test kits know the game of pairs
				continue
			}
			for _, imported := range pkg.imports {
				allowed := strings.HasPrefix(imported, own) || within(imported, "lang|"+layer.mayImport)
				if strings.HasPrefix(imported, "puyo64/") && !allowed {
					t.Errorf("%s imports %s", pkg.path, imported)
				}
			}
		}
	}
}

func TestEachFrontendsLibraryStaysInItsFrontend(t *testing.T) {
	for _, pkg := range listPackages(t) {
		for library, users := range confined {
			if strings.Contains(pkg.deps, library) && !within(pkg.path, users) {
				t.Errorf("%s depends on %s", pkg.path, library)
			}
		}
	}
}

// The page is a download of megabytes, and the browser has all of these built in.
func TestThePageCarriesNoNetworkStack(t *testing.T) {
	t.Setenv("GOOS", "js")
	t.Setenv("GOARCH", "wasm")
	deps := strings.Fields(buildtest.Go(t, "list", "-deps", "puyo64/cmd/gui"))
	for _, heavy := range []string{"net/http", "crypto/tls", "database/sql"} {
		if slices.Contains(deps, heavy) {
			t.Errorf("the page depends on %s", heavy)
		}
	}
}
