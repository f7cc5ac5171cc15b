filler:
  after: [파일|옵션]
joiner:
  before: [및|또는|와]
wrong:
  after: [을|를|은|는 사용하지|실행하지, 대신]
  label: [변경 전, 오류]
  heading: [잘못된|나쁜 예|예시]
example:
  before: [예를 들어]
  after: [처럼|같은]
  heading: [예|예시]
output:
  after: [을|를 … 생성|작성|만들, 에|로|으로 … 저장|기록|출력|작성]
  heading: [출력|산출물]
optional:
  after: [선택|예정, 이|가 있으면|있다면]
  heading: [향후 계획]
past:
  before: [이전|기존의]
  after: [은|는 삭제|제거|폐기]
  heading: [변경 이력|내역]
absent:
  after: [은|는|이|가 없|지원하지]
foreign:
  before: [프로젝트의|저장소의|업스트림, NAME 스킬의]
clone:
  after: [를|을 클론]
pointer:
  after: [참고|참조, 을|를 참고|참조]
read:
  after: [을|를 읽]
run:
  after: [을|를 실행]
pass:
  after: [을|를 추가|지정]
inventory:
  heading: [리소스|스크립트]
options:
  heading: [옵션|인자]
default:
  before: [기본값, 기본값 은]
  label: [기본값]
tool:
  after: [도구]
