/** An element of index.html. */
export function find<Tag extends keyof HTMLElementTagNameMap>(selector: Tag): HTMLElementTagNameMap[Tag];
export function find(selector: string): HTMLElement;
export function find(selector: string): HTMLElement {
  return document.querySelector(selector)!;
}

export const findAll = (selector: string): NodeListOf<HTMLElement> => document.querySelectorAll(selector);

export function write(selector: string, text: string | number): void {
  find(selector).textContent = String(text);
}

export function createIcon(name: string, className: string): HTMLElement {
  const icon = Object.assign(document.createElement('i'), { className, ariaHidden: 'true' });
  icon.dataset.icon = name;
  return icon;
}
