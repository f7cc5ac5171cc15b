# Brazilian Portuguese.
format: 1
files: "Arquivos"
read_when: "Leia {path} quando {when}."
copy_when: "Copie {path} quando {when}."
topic: "a tarefa envolver “{title}”"
about: "{path}: {about}"
supporting: "Arquivos de apoio: {paths}."
should: "Recomendado: {rule}"
may: "Opcional: {rule}"
why: "Motivo: {why}"
prompt: "Use {skill} nesta tarefa."
comma: ", "
space: " "
