format: 1
title: Gemini CLI
package: "@google/gemini-cli"
version: "0.72.0"
