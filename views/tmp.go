package views

import "github.com/a-h/templ"

func SignedIn() templ.Component { return templ.NopComponent }
