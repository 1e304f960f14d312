; 32-bit addressing, 64-bit division and double shifts.
; expect: 0E75
%define FRAMES 7500
%include "frame.inc"
frame:  movzx ebx, bp
        xor edi, edi
.pixel: imul ebx, 1664525
        add ebx, 1013904223
        lea ecx, [edi * 8 + edi + 70001]
        movzx edx, bx
        mov eax, ebx
        div ecx
        shld edx, eax, 11
        bsr esi, ecx
        add edx, esi
        add [es:edi], dl
        inc edi
        cmp edi, 64000
        jne .pixel
        ret
