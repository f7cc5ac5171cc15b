format: 1
title: opencode
package: "opencode-ai"
version: "1.19.5"
