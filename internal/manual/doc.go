// Package manual holds the tests of the project's Markdown pages.
package manual
