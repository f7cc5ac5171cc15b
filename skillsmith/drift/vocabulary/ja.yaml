filler:
  after: [ファイル|オプション]
joiner:
  before: [と|や]
wrong:
  after: [は|を 使わない|使用しない|実行しない, ではなく]
  label: [変更前|エラー]
  heading: [悪い例|誤り|ng例]
example:
  before: [例えば|たとえば]
  after: [など|のような|のように]
  heading: [例]
output:
  after: [を … 作成|生成|出力, に|へ|として … 保存|書き|出力|記録]
  heading: [出力|成果物]
optional:
  after: [任意|予定, があれば, が 存在する|ある 場合]
  heading: [今後の予定]
past:
  before: [旧]
  after: [は 廃止|削除]
  heading: [変更履歴|更新履歴]
absent:
  after: [は ありません|ない|存在しない]
foreign:
  before: [プロジェクト|リポジトリ の|内の, NAME スキルの]
clone:
  after: [をクローン]
pointer:
  after: [を参照]
read:
  after: [を読]
run:
  after: [を実行]
pass:
  after: [を 指定|付け]
inventory:
  heading: [リソース|スクリプト]
options:
  heading: [オプション|引数]
default:
  before: [デフォルト|デフォルト値|既定値, デフォルト は]
  label: [デフォルト|既定値]
tool:
  before: [ツール]
  after: [ツール]
