// Package firstframe measures what the page costs before it shows anything, beside an empty Ebitengine program.
package firstframe
