format: 1
title: Codex
package: "@openai/codex"
version: "0.177.3"
