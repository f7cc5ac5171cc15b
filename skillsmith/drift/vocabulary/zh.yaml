filler:
  before: [文件|脚本|一个|以下]
  after: [文件|参数]
joiner:
  before: [和|或]
wrong:
  before: [不要|请勿|禁止 …, 而不是]
  label: [错误|修改前]
  heading: [反例, 错误 示例|写法|用法]
example:
  before: [如]
  heading: [示例]
output:
  before: [创建|新建|生成|写入|输出, 保存|写入|输出|存放|存储|记录|复制|追加 … 到|至|为|在]
  heading: [输出|产出, 输出 文件]
optional:
  before: [如果|若 存在|有]
  after: [可选|待补充, 如果|若|如 存在|有]
  heading: [路线图|后续计划]
past:
  before: [原|旧的|删除|移除]
  after: [已 移除|删除|废弃]
  heading: [更新日志|版本历史]
absent:
  before: [没有|沒有|不支持|不存在]
foreign:
  before: [项目|仓库 的|中的|里的|根目录的, 用户的|上游, NAME 技能 的|中的]
clone:
  before: [克隆]
pointer:
  before: [见|参考]
read:
  before: [阅读|读取]
run:
  before: [运行|执行]
pass:
  before: [加上|添加|用|传入]
with:
  before: [的]
inventory:
  heading: [资源|脚本]
options:
  heading: [参数|选项, 参数|选项 说明, 命令行|常用|可选 参数]
default:
  before: [默认|默认值|缺省, 默认|默认值 为|是]
  label: [默认|默认值]
tool:
  before: [工具]
  after: [工具]
