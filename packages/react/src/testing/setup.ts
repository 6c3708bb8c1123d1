import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, expect, vi } from 'vitest';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

let complaints;
beforeEach(() => {
  complaints = vi.spyOn(console, 'error');
});

afterEach(() => {
  cleanup();
  const { calls } = complaints.mock;
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
  expect(calls).toEqual([]);
});
