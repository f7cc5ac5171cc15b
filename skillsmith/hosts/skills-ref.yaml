format: 1
title: skills-ref
package: "skills-ref"
version: "0.1.1"
