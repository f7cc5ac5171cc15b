format: 1
title: npx skills
package: "skills"
version: "1.7.4"
