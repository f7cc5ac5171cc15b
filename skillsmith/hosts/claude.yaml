format: 1
title: Claude Code
package: "@anthropic-ai/claude-code"
version: "2.1.358"
