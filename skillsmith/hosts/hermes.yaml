format: 1
title: Hermes
package: "hermes-agent"
version: "0.19.0"
