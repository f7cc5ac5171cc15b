filler:
  before: [le|fichier|nouveau]
joiner:
  before: [et|ou]
wrong:
  before: ["n'utilisez|n'exécutez pas|jamais", au lieu de]
  label: [avant|erreur]
  heading: [mauvais|faux, à éviter]
example:
  before: [par exemple, p. ex.]
  heading: [exemple|exemples]
output:
  before: [créez|crée|créer|génère|générez, enregistrez|enregistre|enregistrer|écrivez|écris|sauvegardez … dans|sous]
  after: [est|sera créé|généré]
  heading: [sortie|sorties|livrables]
optional:
  after: [facultatif|optionnel, s'il existe, à venir]
past:
  before: [ancien|anciennement]
  after: [supprimé|obsolète, a été supprimé|renommé, n'existe plus]
  heading: [journal|historique des modifications]
absent:
  before: [sans, pas de|d'option]
foreign:
  before: [votre|ton, dans votre|ton projet]
  after: [dans|du|de … projet|dépôt]
clone:
  before: [clonez]
pointer:
  before: [voir|consultez]
read:
  before: [lisez|lis]
run:
  before: [exécutez|lancez]
pass:
  before: [ajoutez|utilisez|avec]
with:
  before: [avec]
inventory:
  heading: [ressources|fichiers]
options:
  heading: [paramètres]
default:
  before: [par défaut]
  label: [défaut, par défaut]
tool:
  before: [outil]
