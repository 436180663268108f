// The Share dialog.
import { numeral } from "../format.ts";
import type { ShareWords } from "../en/share.ts";

const sizeOf = ({ width, height }: { width: number; height: number }): string =>
  `${numeral(width)} × ${numeral(height)}`;

export const share: ShareWords = {
  kind: "分享什么",
  kinds: { link: "链接", picture: "图片", video: "视频", text: "文本" },
  slide: "幻灯片",
  preview: "预览",

  link: "链接类型",
  links: { address: "网址", embed: "嵌入" },
  linkHolds: "打开链接就是现在屏幕上的内容。",
  levelLinkHolds: "打开链接会进入这一关，并带上你已经走的步。",
  embedHolds: "这段代码可以把棋盘、答案和时间轴放进网页。",
  noAddress: "这份页面没有网址，所以链接只包含局面。在任何一份 Knightwork 中粘贴即可打开。",
  privateAddress: (host) =>
    `${host} 在你自己的电脑或局域网里，别处的读者打不开。请把页面放到公开的网站上，再从那里分享。`,
  copyLink: "复制链接",
  copyCode: "复制代码",
  send: "发送到…",
  copiedLink: "链接已复制。",

  area: "内容",
  areas: {
    board: "整个棋盘",
    screen: "与屏幕一致",
    unsolved: "不含答案",
    line: "路线，供绘图仪",
    puzzle: "谜题",
    solution: "谜题的答案",
  },
  size: "尺寸",
  screenSize: "屏幕尺寸",
  moment: "时刻",
  moments: { now: "当前", end: "完成后" },
  ink: "颜色",
  inks: { colour: "彩色", black: "黑白" },
  labelled: "坐标和说明",
  pictureSize: (pixels, sheet) => `${sheet ? `${sizeOf(sheet)} 毫米 · ` : ""}PNG 为 ${sizeOf(pixels)} 像素`,

  films: { video: "视频", gif: "GIF" },
  shape: "画幅",
  shapes: { square: "方形", upright: "竖屏" },
  filmSize: (pixels, seconds) => `${sizeOf(pixels)} 像素 · ${seconds} 秒`,
  playPreview: "播放预览",
  stopPreview: "停止预览",
  saveVideo: "保存视频",
  noReplay: "这个局面没有动画。",
  noEncoder: "浏览器在这里无法生成视频，但可以生成 GIF。",

  format: "格式",
  texts: { leetcode: "力扣格式", json: "JSON", csv: "CSV 表格", txt: "走法列表" },
  pastesBack: "这段文本可以再粘贴回来。",
  copy: "复制",

  save: "保存",
  saveAs: (format) => `保存 ${format}`,
  making: "正在生成文件",
  saved: (name) => `已保存 ${name}。`,
  failed: "文件生成失败。",
};
