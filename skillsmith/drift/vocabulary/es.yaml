filler:
  before: [el|un|archivo|nuevo]
joiner:
  before: [y|o]
wrong:
  before: [no|nunca uses|ejecutes, en lugar|vez de]
  label: [antes]
  heading: [incorrecto|mal]
example:
  before: [por ejemplo, p. ej.]
  heading: [ejemplo|ejemplos]
output:
  before: [crea|crear|genera, guarda|guardar|escribe|escribir|exporta … en|como]
  after: [se crea|genera]
  heading: [salida|salidas]
optional:
  after: [opcional|próximamente, si existe]
past:
  before: [antiguo|anteriormente]
  after: [eliminado|obsoleto, ya no, se eliminó]
  heading: [historial|registro de cambios]
absent:
  before: [sin, no tiene|admite]
foreign:
  before: [tu, en tu proyecto]
  after: [en|del|de … proyecto|repositorio]
clone:
  before: [clona]
pointer:
  before: [consulta|véase]
read:
  before: [lee]
run:
  before: [ejecuta|ejecute]
pass:
  before: [añade|usa|con]
with:
  before: [con]
inventory:
  heading: [recursos|archivos]
options:
  heading: [opciones|parámetros]
default:
  before: [por defecto, predeterminado]
  label: [por defecto]
tool:
  before: [herramienta]
