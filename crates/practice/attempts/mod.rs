// kata rewrites this list, which shows the attempts to an editor.
